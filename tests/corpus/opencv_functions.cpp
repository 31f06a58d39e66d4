// opencv_functions NAME: calls that function of OpenCV on OpenCL, and prints a digest of the result. Without a name,
// lists them.

#include <cstdio>
#include <functional>
#include <map>
#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>

namespace {

using cv::UMat;

struct Images {
    UMat grey;
    UMat colour;
    UMat real;
    UMat out;
};

UMat imageOf(int type)
{
    cv::Mat image(96, 128, type);
    cv::RNG(1).fill(image, cv::RNG::UNIFORM, 0, 256);
    UMat copy;
    image.copyTo(copy);
    return copy;
}

void keep(Images& images, const std::vector<double>& numbers)
{
    cv::Mat(numbers).copyTo(images.out);
}

std::map<std::string, std::function<void(Images&)>> allFunctions()
{
    static const cv::Mat turn = cv::getRotationMatrix2D({50, 40}, 20, 1.1);
    static const cv::Mat weights = (cv::Mat_<float>(3, 3) << 1, 2, 0.5, 0, 1, -0.25, 0.001, 0.002, 1);
    return {{"add", [](Images& i) { cv::addWeighted(i.colour, 0.3, i.colour, 0.9, 4, i.out); }},
            {"bilateral", [](Images& i) { cv::bilateralFilter(i.grey, i.out, 5, 30, 3); }},
            {"box",
             [](Images& i) {
                 cv::boxFilter(i.colour, i.out, -1, {7, 7});
             }},
            {"canny", [](Images& i) { cv::Canny(i.grey, i.out, 300, 500); }},
            {"clahe", [](Images& i) { cv::createCLAHE()->apply(i.grey, i.out); }},
            {"convert", [](Images& i) { i.grey.convertTo(i.out, CV_32F, 0.3, 2); }},
            {"dft", [](Images& i) { cv::dft(i.real, i.out, cv::DFT_COMPLEX_OUTPUT); }},
            {"equalise", [](Images& i) { cv::equalizeHist(i.grey, i.out); }},
            {"erode", [](Images& i) { cv::erode(i.grey, i.out, cv::Mat()); }},
            {"filter", [](Images& i) { cv::filter2D(i.real, i.out, -1, weights); }},
            {"flip", [](Images& i) { cv::flip(i.colour, i.out, -1); }},
            {"gaussian",
             [](Images& i) {
                 cv::GaussianBlur(i.real, i.out, {7, 7}, 1.5);
             }},
            {"gemm", [](Images& i) { cv::gemm(i.real, i.real, 0.5, cv::noArray(), 0, i.out, cv::GEMM_2_T); }},
            {"harris", [](Images& i) { cv::cornerHarris(i.grey, i.out, 3, 3, 0.04); }},
            {"hsv", [](Images& i) { cv::cvtColor(i.colour, i.out, cv::COLOR_BGR2HSV); }},
            {"integral", [](Images& i) { cv::integral(i.grey, i.out); }},
            {"lab", [](Images& i) { cv::cvtColor(i.colour, i.out, cv::COLOR_BGR2Lab); }},
            {"laplacian", [](Images& i) { cv::Laplacian(i.grey, i.out, CV_32F, 5); }},
            {"match",
             [](Images& i) {
                 cv::matchTemplate(i.grey, i.grey({9, 9, 8, 8}), i.out, cv::TM_CCOEFF_NORMED);
             }},
            {"median", [](Images& i) { cv::medianBlur(i.grey, i.out, 5); }},
            {"moments", [](Images& i) { keep(i, {cv::moments(i.grey).m21}); }},
            {"normalise", [](Images& i) { cv::normalize(i.real, i.out, 0, 1, cv::NORM_MINMAX); }},
            {"perspective", [](Images& i) { cv::warpPerspective(i.grey, i.out, weights, i.grey.size()); }},
            {"polar", [](Images& i) { cv::phase(i.real, i.real, i.out); }},
            {"pyramid-down", [](Images& i) { cv::pyrDown(i.colour, i.out); }},
            {"pyramid-up", [](Images& i) { cv::pyrUp(i.grey, i.out); }},
            {"reduce", [](Images& i) { cv::reduce(i.real, i.out, 1, cv::REDUCE_SUM); }},
            {"resize",
             [](Images& i) {
                 cv::resize(i.colour, i.out, {50, 41}, 0, 0, cv::INTER_AREA);
             }},
            {"split", [](Images& i) { cv::extractChannel(i.colour, i.out, 1); }},
            {"sums",
             [](Images& i) {
                 keep(i, {cv::sum(i.real)[0], cv::norm(i.real), 1.0 * cv::countNonZero(i.grey)});
             }},
            {"threshold", [](Images& i) { cv::threshold(i.grey, i.out, 99, 255, cv::THRESH_TOZERO); }},
            {"transpose", [](Images& i) { cv::transpose(i.real, i.out); }},
            {"warp", [](Images& i) { cv::warpAffine(i.colour, i.out, turn, i.colour.size(), cv::INTER_CUBIC); }}};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        for (const auto& function : allFunctions())
            std::puts(function.first.c_str());
        return 0;
    }
    if (!cv::ocl::useOpenCL()) {
        std::fputs("OpenCV found no OpenCL device.\n", stderr);
        return 1;
    }
    Images images{imageOf(CV_8UC1), imageOf(CV_8UC3), imageOf(CV_32FC1)};
    allFunctions().at(argv[1])(images);
    cv::Mat result;
    images.out.copyTo(result);
    const std::size_t bytes = result.total() * result.elemSize();
    std::printf("%zu bytes: %zx\n", bytes, std::hash<std::string_view>()({result.ptr<char>(), bytes}));
}
